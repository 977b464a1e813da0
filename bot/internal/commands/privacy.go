package commands

import (
	"archive/zip"
	"bytes"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
)

const (
	privacyRoute     dispatch.PlainRoute = "privacy"
	downloadRoute    dispatch.PlainRoute = "privacy.download"
	askToDeleteRoute dispatch.PlainRoute = "privacy.delete"
	deleteRoute      dispatch.PlainRoute = "privacy.confirm"
)

// downloadMoreRoute carries how many records have been sent.
var downloadMoreRoute = dispatch.NewRoute("privacy.more", dispatch.OneNumber[int])

// maxUpload leaves room, under Discord's limit of 10 MiB, for what the compressor still holds.
const maxUpload = 10_000_000

// These buttons are on a private message, and act on whoever clicks them.
func privacyCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "privacy", Description: phrase.New("See, download or delete your data")},
		Visibility: dispatch.Private,
		Run:        showPrivacy,
		Buttons: []dispatch.Button{
			privacyRoute.Handle(showPrivacy),
			askToDeleteRoute.Handle(askToDelete),
			downloadRoute.Handle(screen.FirstPage(downloadFrom)).WithWeight(dispatch.Heavy),
			downloadMoreRoute.Handle(downloadFrom).WithWeight(dispatch.Heavy),
			deleteRoute.Handle(deleteData).WithWeight(dispatch.Heavy),
		},
	}
}

func showPrivacy(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: r.Say("Your data"),
		Text: md.Paragraphs(
			r.Say("**I store:**\n- your Discord ID, username and display name\n- your games, answers and scores, and when you played\n"+
				"- your lessons, drills, homework and reminders\n- your last code for each problem, for a year or with its homework"),
			r.Say("A server's moderators can see your results there, and code that you submit for their homework. "+
				"I can't read your messages. I delete a server's data 30 days after I am removed from it."),
			r.Say("Both buttons cover every server. After a deletion, I may keep your ID for a while. You will see the details before you confirm."),
		),
		Rows: []chat.Row{chat.Buttons(
			downloadRoute.Button(r.Say("Download my data")),
			screen.Danger(askToDeleteRoute.Button(r.Say("Delete my data"))),
		)},
	}), nil
}

// downloadFrom sends as much of the member's data as fits in one file. skip is how many records earlier files had.
func downloadFrom(ctx context.Context, r *dispatch.Request, skip int) (chat.Reply, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: "predictbot-data.json", Method: zip.Deflate, Modified: r.Caller.At})
	if err != nil {
		return chat.Reply{}, err
	}
	next, err := r.Privacy.ExportData(ctx, r.Caller, entry, skip, func() bool { return file.Len() > maxUpload })
	if err != nil {
		return chat.Reply{}, err
	}
	if err := archive.Close(); err != nil {
		return chat.Reply{}, err
	}

	m := chat.Message{Content: r.Say("Here is everything that I store about you."), File: &chat.File{Name: "predictbot-data.zip", Data: file.Bytes()}}
	switch {
	case next > 0:
		m.Content = r.Say("Here is as much of your data as fits in one file.")
		m.Rows = []chat.Row{chat.Buttons(screen.Primary(downloadMoreRoute.Button(r.Say("Download the rest"), next)))}
	case skip > 0:
		m.Content = r.Say("Here is the rest of what I store about you.")
	}
	return dispatch.Aside(m), nil
}

func askToDelete(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: r.Say("Delete all your data?"),
		Text: md.Paragraphs(
			r.Say("This deletes your name, scores, games, lessons, code, homework and reminders, in every server. **It can't be undone.**"),
			r.Say("I keep only your ID, and only in these cases:\n"+
				"- If you played today, until midnight. You earn nothing more today.\n"+
				"- If you answered a quiz round, until it closes.\n"+
				"- If you started homework, until it is due. Your teacher can tell if you start again.\n"+
				"- If a moderator has hidden you, until they show you again.\n"+
				"- If I gave you a role, until I have taken it back."),
		),
		Colour: chat.Bad,
		Rows: []chat.Row{chat.Buttons(
			screen.Danger(deleteRoute.Button(r.Say("Confirm"))),
			privacyRoute.Button(r.Say("Cancel")),
		)},
	}), nil
}

func deleteData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	if err := r.Privacy.DeleteData(ctx, r.Caller, r.Now()); err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{Title: r.Say("Your data is deleted"), Text: r.Say("If you play again, you will start from zero.")}), nil
}
