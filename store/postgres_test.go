package store

import (
	"os"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"predictbot/internal/testpg"
)

func TestADirectConnectionPreparesStatements(t *testing.T) {
	config, err := postgresConfig(t.Context(), testpg.Database(t))
	must(t, err)
	if config.DefaultQueryExecMode != pgx.QueryExecModeCacheStatement {
		t.Fatal(config.DefaultQueryExecMode)
	}
}

// The setting is the host and port of a PgBouncer, in transaction mode, in front of every test database.
func TestBehindPgBouncer(t *testing.T) {
	const setting = "PREDICTBOT_TEST_PGBOUNCER"
	if os.Getenv(setting) == "" {
		t.Skip(setting, "is not set")
	}
	location := postgresURL(t)
	location.Host = os.Getenv(setting)
	startTogether(t, location.String())
	source := openAt(t, sqlitePath(t))
	source.fill(otherGuild)
	_, err := Copy(t.Context(), source.location, location.String())
	must(t, err)

	const processes, each = 3, 20
	var load sync.WaitGroup
	for range processes {
		f := openAt(t, location.String())
		for range each {
			load.Go(func() {
				if err := f.Update(t.Context(), guild, increment); err != nil {
					t.Error(err)
				}
			})
		}
	}
	load.Wait()
	f := openAt(t, location.String())
	f.expectIncrements(guild, processes*each)
	f.expectFilled(otherGuild)
}
