package store

import (
	"slices"
	"strconv"
	"strings"

	"predictbot/puzzles"
)

// A record lists pointers to its fields, in the order of its table's columns. One record
// receives every row of a result, so a scan must replace all that a field holds.
type record[T any] interface {
	*T
	fields() []any
}

func (id *ID) fields() []any { return []any{id} }

// one returns the record that a query finds, or the zero record.
func one[T any, R record[T]](tx *Tx, query string, args ...any) (T, error) {
	var found T
	err := tx.scan(R(&found).fields(), query, args...)
	return found, err
}

// all returns the records that a query finds.
func all[T any, R record[T]](tx *Tx, query string, args ...any) ([]T, error) {
	var found []T
	var next T
	err := tx.scanEach(R(&next).fields(), query, args, func() { found = append(found, next) })
	if err != nil {
		return nil, err
	}
	return found, nil
}

// A recordTable has the statements that are alike for every table whose rows are records.
// Its key is the one in [tables].
type recordTable[T any, R record[T]] struct {
	columns       string // in the order of the record's fields, which leave out the scope
	selectInScope string
	insert        string
	upsert        string
}

func tableOf[T any, R record[T]](name, columns string) recordTable[T, R] {
	return recordTable[T, R]{
		columns:       columns,
		selectInScope: `SELECT ` + columns + ` FROM ` + name + ` WHERE scope = $1 `,
		insert:        insertSQL(name, columns, 1),
		upsert:        upsertSQL(name, columns),
	}
}

// one returns one of the scope's records. clauses continue the query after "WHERE scope = $1".
func (t recordTable[T, R]) one(tx *Tx, clauses string, args ...any) (T, error) {
	return one[T, R](tx, t.selectInScope+clauses, args...)
}

// all is [recordTable.one] for any number of records.
func (t recordTable[T, R]) all(tx *Tx, clauses string, args ...any) ([]T, error) {
	return all[T, R](tx, t.selectInScope+clauses, args...)
}

// save adds a record, or replaces the one with the same key.
func (t recordTable[T, R]) save(tx *Tx, r T) error { return tx.exec(t.upsert, R(&r).fields()...) }

// statementRows is how many rows one statement names. With one to each, a long
// list would spend seconds on round trips to a server. With hundreds, it would
// lose much of the gain in the pure-Go SQLite driver, whose binding is quadratic.
const statementRows = 50

// insertRows adds rows to a table. Each has a value for each of columns.
func (tx *Tx) insertRows(table, columns string, rows [][]any) error {
	for batch := range slices.Chunk(rows, statementRows) {
		if err := tx.exec(insertSQL(table, columns, len(batch)), slices.Concat(batch...)...); err != nil {
			return err
		}
	}
	return nil
}

// inList returns the condition that a column has one of values, and its arguments, from $2 on.
func inList[T ID | int64 | puzzles.Date](column string, values []T) (condition string, args []any) {
	for _, value := range values {
		args = append(args, value)
	}
	return column + " IN (" + placeholders(2, len(values)) + ")", args
}

// placeholders returns a list of so many placeholders, such as "$2, $3, $4".
func placeholders(first, count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = "$" + strconv.Itoa(first+i)
	}
	return strings.Join(list, ", ")
}

func splitColumns(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// insertSQL returns an INSERT of so many rows, each of the scope and then columns.
func insertSQL(table, columns string, rows int) string {
	width, tuples := len(splitColumns(columns)), make([]string, rows)
	for row := range tuples {
		tuples[row] = "($1, " + placeholders(2+row*width, width) + ")"
	}
	return "INSERT INTO " + table + " (scope, " + columns + ") VALUES " + strings.Join(tuples, ", ")
}

// upsertSQL is an INSERT of one row that overwrites the scope's row with the same key.
func upsertSQL(table, columns string) string {
	key := tableNamed(table).key
	var assignments []string
	for _, column := range splitColumns(columns) {
		if !slices.Contains(splitColumns(key), column) {
			assignments = append(assignments, column+" = excluded."+column)
		}
	}
	return insertSQL(table, columns, 1) + " ON CONFLICT (" + key + ") DO UPDATE SET " + strings.Join(assignments, ", ") +
		" WHERE " + table + ".scope = excluded.scope"
}

// updateSQL returns an UPDATE of the scope's row whose id is $2.
func updateSQL(table, columns string) string {
	values := placeholders(3, len(splitColumns(columns)))
	return "UPDATE " + table + " SET (" + columns + ") = (" + values + ") WHERE scope = $1 AND id = $2"
}
