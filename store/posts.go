package store

import (
	"time"

	"predictbot/puzzles"
)

// A Post is a daily post that has been sent.
type Post struct {
	Day              puzzles.Date
	Channel, Message ID
	Role             ID           // the role that it pinged, if any
	Week             puzzles.Date // the Monday of the week whose winners it names, if any
	ServerStreak     int
	Stale            bool      // something that it shows has changed since the last edit began
	EditableAt       time.Time // the earliest time for its next edit
}

var postTable = tableOf[Post]("posts", `day, channel, message, role, week_day, server_streak, stale, editable_at`)

func (p *Post) fields() []any {
	return []any{&p.Day, &p.Channel, &p.Message, &p.Role, &p.Week, &p.ServerStreak, &p.Stale, (*instant)(&p.EditableAt)}
}

// Post returns a day's post.
func (tx *Tx) Post(day puzzles.Date) (Post, error) {
	return postTable.one(tx, `AND day = $2`, day)
}

// FreshPosts returns the posts, from a day on, that are not stale.
func (tx *Tx) FreshPosts(from puzzles.Date) ([]Post, error) {
	return postTable.all(tx, `AND day >= $2 AND NOT stale`, from)
}

// SavePost adds or replaces a post.
func (tx *Tx) SavePost(p Post) error { return postTable.save(tx, p) }

// DeletePost forgets a day's post.
func (tx *Tx) DeletePost(day puzzles.Date) error {
	return tx.exec(`DELETE FROM posts WHERE scope = $1 AND day = $2`, day)
}
