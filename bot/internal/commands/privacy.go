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

// maxUpload leaves room, under Discord's limit of 10 MiB, for what the compressor still holds.
const maxUpload = 10_000_000

// These buttons are on a private message, and act on whoever clicks them.
func privacyCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "privacy", Description: phrase.New("See, download or delete your data")},
		Visibility: dispatch.Private,
		Run:        privacy,
		Buttons: []dispatch.Button{
			dispatch.On("privacy", 0, privacy),
			dispatch.On("privacy.delete", 0, askToDelete),
			{Route: "privacy.download", Click: downloadData, Weight: dispatch.Heavy},
			{Route: "privacy.more", Numbers: 1, Click: downloadData, Weight: dispatch.Heavy}, // the records already sent
			{Route: "privacy.confirm", Click: deleteData, Weight: dispatch.Heavy},
		},
	}
}

func privacy(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: r.Say("Your data"),
		Text: md.Paragraphs(
			r.Say("For each server where you play, and for your own play outside servers, I store your Discord ID and display name; "+
				"your rounds, duels and quiz answers with their times; what comes of them; and your courses, code results, drills, homework and reminder. "+
				"A server's moderators can see your results there."),
			r.Say("I have no access to the text of your messages. A server's data is deleted 30 days after I am removed from it."),
			md.Sentences(r.Say("Both buttons cover every server."), keptAfterDeletion(r.Language)),
		),
		Colour: screen.Neutral,
		Rows: []chat.Row{chat.Buttons(
			chat.Button{Label: r.Say("Download my data"), ID: "privacy.download"},
			chat.Button{Label: r.Say("Delete my data"), ID: "privacy.delete", Style: chat.Danger},
		)},
	}), nil
}

func downloadData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	skip := 0
	if len(r.Numbers) > 0 {
		skip = int(r.Numbers[0])
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: "predictbot-data.json", Method: zip.Deflate, Modified: r.Caller.At})
	if err != nil {
		return chat.Reply{}, err
	}
	next, err := r.Trainer.ExportData(ctx, r.Caller, entry, skip, func() bool { return file.Len() > maxUpload })
	err = errors.Join(err, archive.Close())

	m := chat.Message{Content: r.Say("Here is all that I store about you."), File: &chat.File{Name: "predictbot-data.zip", Data: file.Bytes()}}
	switch {
	case next > 0:
		m.Content = r.Say("Here is as much of your data as fits in one file.")
		m.Rows = []chat.Row{chat.Buttons(primary(chat.Button{Label: r.Say("Download the rest"), ID: dispatch.ButtonID("privacy.more", int64(next))}))}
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
			chat.Button{Label: r.Say("Confirm"), ID: "privacy.confirm", Style: chat.Danger},
			chat.Button{Label: r.Say("Cancel"), ID: "privacy"},
		)},
	}), nil
}

func deleteData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	deleted := chat.Message{Title: r.Say("Your data is deleted"), Text: r.Say("If you play again, you start afresh."), Colour: screen.Neutral}
	return r.Show(deleted), r.Trainer.DeleteData(ctx, r.Caller, r.Received)
}

func keptAfterDeletion(l say.Language) string {
	return l.Say("Your ID alone stays with a moderator's hide, until it is lifted; with a reward role, until I have taken it back; " +
		"and until midnight with a note that you played today, so that nothing earns or is rated again until tomorrow.")
}
