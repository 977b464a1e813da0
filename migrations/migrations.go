// Package migrations embeds the database schema as migrations, one folder
// per engine. The folders hold the same versions, tables and columns. Each file
// is run whole, and all that an upgrade needs run in one transaction.
//
// A released migration is never edited: add a new one to both folders.
package migrations

import "embed"

// SQLite has the migrations for SQLite, as sqlite/*.sql.
//
//go:embed sqlite/*.sql
var SQLite embed.FS

// Postgres has the migrations for PostgreSQL, as postgres/*.sql.
//
//go:embed postgres/*.sql
var Postgres embed.FS
