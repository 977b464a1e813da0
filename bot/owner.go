package bot

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/internal/setup"
	"predictbot/store"
)

// admit refuses a database that is another application's. That bot's servers would all seem
// to have removed this one, and their data would be deleted. A database with no owner goes
// to an application that is in one of its servers, or to any if it has none.
func admit(ctx context.Context, found store.Inspection, discord *api.Client, application api.Application) error {
	if found.Owner != 0 {
		return checkOwner(found.Owner, application)
	}
	known := map[store.ID]bool{}
	for _, server := range found.Servers {
		known[server] = true
	}
	delete(known, chat.ConsoleServer)
	if len(known) == 0 {
		return nil
	}
	for server, err := range discord.Servers(ctx) {
		if err != nil {
			return err
		}
		if known[server.ID] {
			return nil
		}
	}
	return setup.Faultf("the application %q is in none of the database's servers; %s", application.Name, ownerRemedy)
}

const ownerRemedy = "check DISCORD_TOKEN and DATABASE_URL, or give it the database with: predictbot adopt"

func checkOwner(owner store.ID, application api.Application) error {
	if owner != application.ID {
		return setup.Faultf("the database belongs to the application with ID %v, and the token to %q, with ID %v; %s",
			owner, application.Name, application.ID, ownerRemedy)
	}
	return nil
}

// claimDatabase records the owner of a database that has none.
func claimDatabase(ctx context.Context, db *store.Store, application api.Application) error {
	return db.Update(ctx, store.Host, func(tx *store.Tx) error {
		owner, err := tx.Owner()
		switch {
		case err != nil:
			return err
		case owner == 0:
			return tx.SetOwner(application.ID)
		default:
			return checkOwner(owner, application)
		}
	})
}

// Adopt gives the database to the token's application, and returns that application's name.
func Adopt(ctx context.Context, config Config) (name string, err error) {
	if err := config.validate(); err != nil {
		return "", err
	}
	log := newLogger(config)
	application, err := api.New(config.apiURL(), config.token(), log).Application(ctx)
	if err != nil {
		return "", newRedactor(config).cleanError(err)
	}
	err = withDatabase(ctx, config, log, func(db *store.Store) error {
		return db.Update(ctx, store.Host, func(tx *store.Tx) error { return tx.SetOwner(application.ID) })
	})
	if err != nil {
		return "", newRedactor(config).cleanError(err)
	}
	return application.Name, nil
}
