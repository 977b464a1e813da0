package commands

import (
	"archive/zip"
	"bytes"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
)

// maxUpload is a little under Discord's limit of 10 MiB.
const maxUpload = 10_000_000

// These buttons are on a private message, and act on whoever clicks them.
func privacyCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "privacy", Description: "See, download or delete your data"},
		Visibility: dispatch.Private,
		Run:        privacy,
		Buttons: []dispatch.Button{
			dispatch.On("privacy", 0, privacy), dispatch.On("privacy.download", 0, downloadData), dispatch.On("privacy.delete", 0, askToDelete), dispatch.On("privacy.confirm", 0, deleteData),
		},
	}
}

func privacy(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: "Your data",
		Text: md.Paragraphs(
			"For each server where you play, and for your own play outside servers, I store your Discord ID and display name, "+
				"your rounds, duels and quiz answers with their times, and the points, streaks, ratings and reviews that come of them.",
			"I have no access to the text of your messages. A server's data is deleted 30 days after I am removed from it.",
			"Both buttons cover every server.",
		),
		Colour: screen.Neutral,
		Buttons: []chat.Button{
			{Label: "Download my data", ID: "privacy.download"},
			{Label: "Delete my data", ID: "privacy.delete", Style: chat.Danger},
		},
	}), nil
}

func downloadData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	data, err := r.Trainer.ExportData(ctx, r.Caller)
	file := &chat.File{Name: "predictbot-data.json", Data: data}
	if err == nil && len(data) > maxUpload {
		file, err = zipped(file)
	}
	return dispatch.Aside(chat.Message{Content: "Here is all that I store about you.", File: file}), err
}

func zipped(file *chat.File) (*chat.File, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	w, err := archive.Create(file.Name)
	if err == nil {
		_, err = w.Write(file.Data)
	}
	if err == nil {
		err = archive.Close()
	}
	return &chat.File{Name: file.Name + ".zip", Data: data.Bytes()}, err
}

func askToDelete(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title:   "Delete all your data?",
		Text:    "Your points, streaks, ratings, rounds and duels go, in every server. This can't be undone.",
		Colour:  screen.Bad,
		Buttons: []chat.Button{{Label: "Confirm", ID: "privacy.confirm", Style: chat.Danger}, {Label: "Cancel", ID: "privacy"}},
	}), nil
}

func deleteData(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	deleted := chat.Message{Title: "Your data is deleted", Text: "If you play again, you start afresh.", Colour: screen.Neutral}
	return r.Show(deleted), r.Trainer.DeleteData(ctx, r.Caller)
}
