package moderator_test

import (
	"testing"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/puzzles"
	"predictbot/store"
)

func TestSettingsShowTheRecentExcusedDays(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", nil).Lacks("Excused days")
	today := puzzles.DateOf(w.Now)
	for _, outage := range []store.Outage{{First: today - 60, Last: today - 50}, {First: today - 4, Last: today - 2}, {First: today, Last: today}} {
		w.Must(w.Store.Update(t.Context(), mod.Server, func(tx *store.Tx) error { return tx.SaveOutage(outage) }))
	}
	w.Run(mod, "settings", nil).
		Has("Excused days", "- 2 January 2031 to 4 January 2031\n- 6 January 2031", "Rest days: none").
		Lacks("November")
}
