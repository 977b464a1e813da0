package api

import (
	"encoding/json"
	"fmt"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
)

func TestAnEditReplacesEverythingAndPingsNobody(t *testing.T) {
	r := newRig(t)
	a := r.reply(r.Click(member, "next:1"), chat.Reply{Edit: true, Message: chat.Message{Content: "@everyone"}})[0]
	if a.How != "callback 7" || a.Embeds == nil || a.Components == nil || a.Attachments == nil || a.Mentions.Parse == nil || len(a.Mentions.Parse) > 0 {
		t.Fatalf("%#v", a)
	}
}

func TestAPictureIsListedWithItsAltText(t *testing.T) {
	m := newRig(t).sent(chat.Message{Text: "An embed needs no title.", Picture: board})
	if got := fmt.Sprint(m.Attachments, m.Embeds[0].Image, string(m.File)); got != "[{0 a.png coins}] {attachment://a.png}png" {
		t.Fatal(got)
	}
}

func TestRowsOfButtonsLinksAndMenus(t *testing.T) {
	m := newRig(t).sent(chat.Message{Content: "hello", Rows: []chat.Row{
		chat.Buttons(chat.Button{Label: "Play", ID: "play", Style: chat.Primary}, chat.Button{Label: "Docs", URL: "https://a.example"}),
		chat.Buttons(),
		{Menu: "Board", Buttons: []chat.Button{{Label: "Week", ID: "board:1"}, {Label: "Month", ID: "board:2", Disabled: true}}},
		{Menu: "Nothing to choose"},
		{Menu: "Lesson", Buttons: []chat.Button{{Label: "Parity", ID: "lesson:1"}}},
	}})
	if len(m.Components) != 3 {
		t.Fatalf("%+v", m.Components)
	}
	play, link := m.Components[0].Components[0], m.Components[0].Components[1]
	if play.Style != 1 || play.CustomID != "play" || link.Style != 5 || link.CustomID != "" || link.URL != "https://a.example" {
		t.Errorf("%+v and %+v", play, link)
	}
	boards, lessons := m.Components[1].Components[0], m.Components[2].Components[0]
	if boards.Type != 3 || boards.Placeholder != "Board" || fmt.Sprint(boards.Options) != "[{Week board:1}]" || boards.CustomID == lessons.CustomID {
		t.Errorf("%+v and %+v", boards, lessons)
	}
}

func TestMentionsGetTheirCommandsIDs(t *testing.T) {
	m := newRig(t).sent(chat.Message{Content: "Try " + chat.Mention("daily"), Text: chat.Mention("puzzle add") + " or " + chat.Mention("daily")})
	want := fmt.Sprintf("Try </daily:%v>\n</puzzle add:%v> or </daily:%[1]v>", discordtest.CommandID("daily"), discordtest.CommandID("puzzle"))
	if m.Text() != want {
		t.Fatalf("got %s, want %s", m.Text(), want)
	}
}

func TestAPostscriptFollowsThePictureInAnEmbedOfItsOwn(t *testing.T) {
	m := newRig(t).sent(chat.Message{Title: "Daily", Picture: board, Postscript: "Yesterday"})
	if len(m.Embeds) != 2 || m.Embeds[1].Description != "Yesterday" {
		t.Fatalf("%+v", m.Embeds)
	}
}

func BenchmarkEncodeAReplyWithABoard(b *testing.B) {
	app := newRig(b).app
	m := chat.Message{
		Title: "Who wins?", Text: "`[8, 5, 8, 14, 1, 3, 9]`\nBoth play perfectly.", Footer: "Medium",
		Picture: &chat.Picture{File: chat.File{Name: "board.png", Data: make([]byte, 3000)}, Alt: "Seven coins"},
		Rows:    []chat.Row{chat.Buttons(chat.Button{Label: "Player 1", ID: "call:1:1"}, chat.Button{Label: "Player 2", ID: "call:1:2"})},
	}
	b.ReportAllocs()
	for b.Loop() {
		_, _, _ = call{body: app.payload(m, false), files: filesOf(m)}.encode()
	}
}

func TestAPictureAndAFileGoTogether(t *testing.T) {
	m := newRig(t).sent(chat.Message{Title: "Report", Picture: board, File: &chat.File{Name: "a.csv"}})
	if got := fmt.Sprint(m.Attachments, m.Embeds[0].Image); got != "[{0 a.png coins} {1 a.csv }] {attachment://a.png}" {
		t.Fatal(got)
	}
}

func TestAChannelMenuGivesItsChannel(t *testing.T) {
	r := newRig(t)
	menu := r.sent(chat.Message{Content: "hello", Rows: []chat.Row{{Menu: "Channel", Channels: "pick"}}}).Components[0].Components[0]
	request, _ := r.read(r.Interact(0, member.Fields()+`,"type":3,"data":{"component_type":8,"custom_id":"pick","values":["9"],`+
		`"resolved":{"channels":{"9":{"app_permissions":"1024"}}}}`))
	picked := request.Options["channel"]
	if menu.Type != 8 || request.Button != menu.CustomID || picked.ID != 9 || *picked.Bot != chat.ViewChannel {
		t.Fatalf("%+v gave %+v", menu, request)
	}
}

func TestARoleMenuGivesItsRole(t *testing.T) {
	r := newRig(t)
	menu := r.sent(chat.Message{Content: "hello", Rows: []chat.Row{{Menu: "Role", Roles: "pick"}}}).Components[0].Components[0]
	request, _ := r.read(r.Interact(0, member.Fields()+`,"type":3,"data":{"component_type":6,"custom_id":"pick","values":["9"],`+
		`"resolved":{"roles":{"9":{"mentionable":true}}}}`))
	picked := request.Options["role"]
	if menu.Type != 6 || request.Button != menu.CustomID || picked.ID != 9 || !picked.Role.Mentionable {
		t.Fatalf("%+v gave %+v", menu, request)
	}
}

func TestAFormIsOpenedAndComesBack(t *testing.T) {
	r := newRig(t)
	opened := r.reply(r.Click(member, "paste"), chat.Reply{Form: &chat.Form{ID: "result:1", Title: "Result", Label: "Output"}})
	request, _ := r.read(r.Interact(0, member.Fields()+`,"type":5,"locale":"pt-BR","guild_locale":"es-ES","message":{"id":"5"},`+
		`"data":{"custom_id":"result:1","components":[{"type":18,"component":{"type":4,"value":"pasted"}}]}`))
	got := fmt.Sprintln(steps(opened), request.Kind == chat.Submitted, request.Button, request.Form, request.Message, request.Locale, request.ServerLocale)
	if got != "callback 9 true result:1 pasted 5 pt-BR es-ES\n" {
		t.Fatal(got)
	}
}

func TestAFormHasOneLabelledField(t *testing.T) {
	got, err := json.Marshal(newModal(chat.Form{ID: "result:1", Title: "Result", Label: "Output", Placeholder: "Paste", Text: "old"}))
	const want = `{"custom_id":"result:1","title":"Result","components":[{"type":18,` +
		`"component":{"type":4,"style":2,"custom_id":"text","placeholder":"Paste","value":"old"},"label":"Output"}]}`
	if err != nil || string(got) != want {
		t.Fatalf("%s: %v", got, err)
	}
}

func TestPermissionsOfAnyLengthAreRead(t *testing.T) {
	r := newRig(t)
	request, _ := r.read(r.Interact(0, member.Fields()+`,"type":2,"app_permissions":"1267650600228229401496703206400","data":{"name":"daily"}`))
	if request.Bot != chat.ViewChannel { // and bit 100
		t.Fatal(request.Bot)
	}
}

func TestASlowFormGetsOnePrivateMessageThatRepliesReplace(t *testing.T) {
	r := newRig(t)
	x := r.Interact(0, member.Fields()+`,"type":5,"message":{"id":"5"},"data":{"custom_id":"code"}`)
	_, out := r.read(x)
	if err := out.Defer(t.Context(), true); err != nil {
		t.Fatal(err)
	}
	for _, content := range []string{"waiting", "done"} {
		if _, err := out.Reply(t.Context(), chat.Reply{Message: chat.Message{Content: content}, Private: true}); err != nil {
			t.Fatal(err)
		}
	}
	if got := steps(x.Answers()); got != "callback 5 private, PATCH, PATCH" {
		t.Fatal(got)
	}
}
