package commands

import (
	"archive/zip"
	"bytes"
	"context"

	"predictbot/bot/internal/chat"
)

// maxUpload is a little under Discord's limit of 10 MiB.
const maxUpload = 10_000_000

// These buttons are on a private message, and act on whoever clicks them.
func privacyCommand() command {
	return command{
		Command:    chat.Command{Name: "privacy", Description: "See, download or delete your data"},
		visibility: private,
		run:        privacy,
		buttons: []button{
			{"privacy", 0, privacy}, {"privacy.download", 0, downloadData}, {"privacy.delete", 0, askToDelete}, {"privacy.confirm", 0, deleteData},
		},
	}
}

func privacy(_ context.Context, r *request) (chat.Reply, error) {
	return r.show(chat.Message{
		Title: "Your data",
		Text: paragraphs(
			"For each server where you play, and for your own play outside servers, I store your Discord ID and display name, "+
				"your rounds, duels and quiz answers with their times, and the points, streaks, ratings and reviews that come of them.",
			"I have no access to the text of your messages. A server's data is deleted 30 days after I am removed from it.",
			"Both buttons cover every server.",
		),
		Colour: neutral,
		Buttons: []chat.Button{
			{Label: "Download my data", ID: "privacy.download"},
			{Label: "Delete my data", ID: "privacy.delete", Style: chat.Danger},
		},
	}), nil
}

func downloadData(ctx context.Context, r *request) (chat.Reply, error) {
	data, err := r.trainer.ExportData(ctx, r.caller)
	file := &chat.File{Name: "predictbot-data.json", Data: data}
	if err == nil && len(data) > maxUpload {
		file, err = zipped(file)
	}
	return aside(chat.Message{Content: "Here is all that I store about you.", File: file}), err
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

func askToDelete(_ context.Context, r *request) (chat.Reply, error) {
	return r.show(chat.Message{
		Title:   "Delete all your data?",
		Text:    "Your points, streaks, ratings, rounds and duels go, in every server. This can't be undone.",
		Colour:  bad,
		Buttons: []chat.Button{{Label: "Confirm", ID: "privacy.confirm", Style: chat.Danger}, {Label: "Cancel", ID: "privacy"}},
	}), nil
}

func deleteData(ctx context.Context, r *request) (chat.Reply, error) {
	deleted := chat.Message{Title: "Your data is deleted", Text: "If you play again, you start afresh.", Colour: neutral}
	return r.show(deleted), r.trainer.DeleteData(ctx, r.caller)
}
