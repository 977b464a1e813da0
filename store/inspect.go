package store

import (
	"context"
	"database/sql"

	"predictbot/migrations"
)

// An Inspection says what [Open] would find at a location.
type Inspection struct {
	// Name is a SQLite file's full path, or a postgres:// URL with no password or options.
	Name string
	// Format is the version of the schema, or 0 if the database is new.
	Format int
	// Latest is the format that Open brings it to.
	Latest int
	// Owner is the application that it belongs to, if it has one.
	Owner ID
	// Servers are those that its bot was in, if it has no owner.
	Servers []ID
}

// Inspect looks at the database at location, and neither creates nor changes it.
// It returns an error if [Open] would refuse the database, or could not write to it.
func Inspect(ctx context.Context, location string) (Inspection, error) {
	if err := checkLocation(location); err != nil {
		return Inspection{}, err
	}
	if isPostgres(location) {
		return inspectPostgres(ctx, location, migrations.Postgres)
	}
	return inspectSQLite(ctx, location, migrations.SQLite)
}

// readOwner fills in the owner or, if the database has none, its servers.
func (found *Inspection) readOwner(ctx context.Context, db *sql.DB) (err error) {
	const firstWithOwners = 3
	if found.Format == 0 { // it has no tables, and its file may not exist
		return nil
	}
	tx := &Tx{ctx: ctx, db: db}
	if found.Format >= firstWithOwners {
		found.Owner, err = one[ID](tx, `SELECT application FROM owners`)
		if err != nil {
			return err
		}
	}
	if found.Owner != 0 {
		return nil
	}
	found.Servers, err = all[ID](tx, `SELECT scope FROM servers WHERE left_at = 0`)
	return err
}
