package api

import (
	"fmt"
	"testing"
	"time"

	"predictbot/store"
)

func TestAWelcomeGoesOnlyWhereTheBotMayPost(t *testing.T) {
	app, now := newRig(t).app, time.Now()
	const everyone, role, bot = `{"id":"7",`, `{"id":"8",`, `{"id":"2",`
	const allow, deny = `"allow":"2048","deny":"0"}`, `"allow":"0","deny":"2048"}`
	for overwrites, want := range map[string]store.ID{
		"": 9, everyone + deny: 0, everyone + deny + "," + role + allow: 9, role + allow + "," + bot + deny: 0, `{"id":"3",` + deny: 9,
	} {
		event := fmt.Appendf(nil, `{"id":"7","joined_at":%q,"system_channel_id":"9","preferred_locale":"pt-BR",`+
			`"roles":[{"id":"7","permissions":"3072"},{"id":"8","permissions":"16384"}],"members":[{"user":{"id":"2"},"roles":["8"]}],`+
			`"channels":[{"id":"9","permission_overwrites":[%s]}]}`, now.Format(time.RFC3339), overwrites)
		join, recent, err := app.ReadJoin(event, now.Add(23*time.Hour))
		if err != nil || !recent || join != (Join{Server: 7, Channel: want, Locale: "pt-BR"}) {
			t.Errorf("%s: %+v, %v, %v", overwrites, join, recent, err)
		}
		if _, recent, _ := app.ReadJoin(event, now.Add(25*time.Hour)); recent {
			t.Error("a server that is back from an outage counts as new")
		}
	}
}
