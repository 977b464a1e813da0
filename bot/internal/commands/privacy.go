package commands

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
)

const (
	privacyRoute     dispatch.PlainRoute = "privacy"
	downloadRoute    dispatch.PlainRoute = "privacy.download"
	askToDeleteRoute dispatch.PlainRoute = "privacy.delete"
	deleteRoute      dispatch.PlainRoute = "privacy.confirm"
)

var downloadMoreRoute = dispatch.NewRoute("privacy.more", func(recordsSent *int) []dispatch.Field {
	return []dispatch.Field{dispatch.Number(recordsSent)}
})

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
			downloadRoute.Handle(downloadData).WithWeight(dispatch.Heavy),
			downloadMoreRoute.Handle(downloadFrom).WithWeight(dispatch.Heavy),
			deleteRoute.Handle(deleteData).WithWeight(dispatch.Heavy),
		},
	}
}

func showPrivacy(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: r.Say("Your data"),
		Text: md.Paragraphs(
			r.Say("For each server where you play, and for your own play outside servers, I store your Discord ID and display name; "+
				"your rounds, duels and quiz answers with their times; what comes of them; and your courses, code results, drills, homework and reminder. "+
				"A server's moderators can see your results there."),
			r.Say("If you submit code, I keep your last try at each problem for a year. A teacher sees only the code that you submit for their homework, "+
				"which is kept as long as that homework."),
			r.Say("I have no access to the text of your messages. A server's data is deleted 30 days after I am removed from it."),
			md.Sentences(r.Say("Both buttons cover every server."), keptAfterDeletion(r.Language)),
		),
		Colour: screen.Neutral,
		Rows: []chat.Row{chat.Buttons(
			downloadRoute.Button(r.Say("Download my data")),
			screen.Danger(askToDeleteRoute.Button(r.Say("Delete my data"))),
		)},
	}), nil
}

func downloadData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return downloadFrom(ctx, r, 0)
}

// downloadFrom sends as much of the member's data as fits in one file, after skipping so many records.
func downloadFrom(ctx context.Context, r *dispatch.Request, skip int) (chat.Reply, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: "predictbot-data.json", Method: zip.Deflate, Modified: r.Caller.At})
	if err != nil {
		return chat.Reply{}, err
	}
	next, err := r.Privacy.ExportData(ctx, r.Caller, entry, skip, func() bool { return file.Len() > maxUpload })
	err = errors.Join(err, archive.Close())

	m := chat.Message{Content: r.Say("Here is all that I store about you."), File: &chat.File{Name: "predictbot-data.zip", Data: file.Bytes()}}
	switch {
	case next > 0:
		m.Content = r.Say("Here is as much of your data as fits in one file.")
		m.Rows = []chat.Row{chat.Buttons(screen.Primary(downloadMoreRoute.Button(r.Say("Download the rest"), next)))}
	case skip > 0:
		m.Content = r.Say("Here is the rest of what I store about you.")
	}
	return dispatch.Aside(m), err
}

func askToDelete(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: r.Say("Delete all your data?"),
		Text: md.Paragraphs(r.Say("Your points, streaks, ratings, rounds, duels, courses, homework and reminders go, in every server. This can't be undone."),
			keptAfterDeletion(r.Language)),
		Colour: screen.Bad,
		Rows: []chat.Row{chat.Buttons(
			screen.Danger(deleteRoute.Button(r.Say("Confirm"))),
			privacyRoute.Button(r.Say("Cancel")),
		)},
	}), nil
}

func deleteData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	deleted := chat.Message{Title: r.Say("Your data is deleted"), Text: r.Say("If you play again, you start afresh."), Colour: screen.Neutral}
	return r.Show(deleted), r.Privacy.DeleteData(ctx, r.Caller, r.Now())
}

func keptAfterDeletion(l say.Language) string {
	return l.Say("Your ID alone stays with a moderator's hide, until it is lifted; with a reward role, until I have taken it back; " +
		"and until midnight with a note that you played today, so that nothing earns or is rated again until tomorrow.")
}
