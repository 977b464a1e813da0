package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/commands/zones"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/internal/say"
	"predictbot/store"
)

// A choice from the menu of channels or of roles arrives as the option of the same name.
const (
	channelMenuRoute dispatch.PlainRoute = "settings.channel"
	roleMenuRoute    dispatch.PlainRoute = "settings.role"
	noRoleRoute      dispatch.PlainRoute = "settings.no-role"

	// A zone that the menu lacks is typed into a form.
	askZoneRoute   dispatch.PlainRoute = "settings.ask-zone"
	typedZoneRoute dispatch.PlainRoute = "settings.typed-zone"
)

var (
	hourRoute = dispatch.NewRoute("settings.hour", screen.Hour)
	zoneRoute = dispatch.NewRoute("settings.zone", func(zone *string) []dispatch.Field {
		return []dispatch.Field{dispatch.OneOf(zone, zones.Menu())}
	})
)

func settingsButtons() []dispatch.Button {
	return []dispatch.Button{
		screen.Opener("settings").Handle(settings).Aside(),
		channelMenuRoute.Handle(settings),
		roleMenuRoute.Handle(settings),
		noRoleRoute.Handle(clearRole),
		hourRoute.Handle(chooseHour),
		zoneRoute.Handle(chooseZone),
		askZoneRoute.Handle(askZone).WithWeight(dispatch.Instant),
		typedZoneRoute.Handle(typeZone).Aside(),
	}
}

// settingsMenus puts the channel last, because choosing one starts the posts.
func settingsMenus(l say.Language, s admin.Settings) []chat.Row {
	zoneMenu := chat.Row{Menu: l.Say("1. Choose your time zone")}
	for _, zone := range zones.Menu() {
		zoneMenu.Buttons = append(zoneMenu.Buttons, zoneRoute.Button(zone, zone))
	}
	zoneMenu.Buttons = append(zoneMenu.Buttons, askZoneRoute.Button(l.Say("Another time zone…")))

	timeMenu := chat.Row{Menu: l.Say("2. Choose when I post")}
	for hour := range 24 {
		timeMenu.Buttons = append(timeMenu.Buttons, hourRoute.Button(admin.ClockTime(60*hour), hour))
	}

	rows := []chat.Row{
		zoneMenu,
		timeMenu,
		{Menu: l.Say("3. Choose a role to ping (optional)"), Roles: string(roleMenuRoute)},
		{Menu: l.Say("4. Choose the channel to post in"), Channels: string(channelMenuRoute)},
	}
	if s.Schedule.Role != 0 {
		rows = append(rows, chat.Buttons(noRoleRoute.Button(l.Say("Ping no role"))))
	}
	return rows
}

func clearRole(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return configure(ctx, r, admin.Changes{Role: new(store.ID(0))})
}

func chooseHour(ctx context.Context, r *dispatch.Request, hour int) (chat.Reply, error) {
	return configure(ctx, r, admin.Changes{Minute: new(60 * hour)})
}

func chooseZone(ctx context.Context, r *dispatch.Request, zone string) (chat.Reply, error) {
	return configure(ctx, r, admin.Changes{Zone: &zone})
}

func askZone(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	form := chat.Form{
		ID: string(typedZoneRoute), Title: r.Say("Time zone"),
		Label: r.Say("A large city in your time zone"), Placeholder: r.Say("Such as Nairobi or Toronto"),
	}
	return chat.Reply{Form: &form}, nil
}

func typeZone(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	r.Options = map[string]chat.Value{"timezone": {Text: r.Form}}
	return settings(ctx, r)
}
