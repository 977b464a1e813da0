package store

import (
	"time"

	"predictbot/puzzles"
)

// A Post is a daily post that is out.
type Post struct {
	Day              puzzles.Date
	Channel, Message ID
	Role             ID
	StatesRules      bool
	NamesWeek        bool // the best of the week before
	ServerStreak     int
	Stale            bool // it has changed since it was last drawn
	EditedAt         time.Time
}

const postColumns = `day, channel, message, role, states_rules, names_week, server_streak, stale, edited_at`

var savePost = upsertSQL("posts", "scope, day", postColumns)

func (p *Post) fields() []any {
	return []any{&p.Day, &p.Channel, &p.Message, &p.Role, &p.StatesRules, &p.NamesWeek, &p.ServerStreak, &p.Stale, (*instant)(&p.EditedAt)}
}

// Post returns a day's post.
func (tx *Tx) Post(day puzzles.Date) (Post, error) {
	return one[Post](tx, `SELECT `+postColumns+` FROM posts WHERE scope = $1 AND day = $2`, day)
}

// FreshPosts returns the posts, from a day on, that are not stale.
func (tx *Tx) FreshPosts(from puzzles.Date) ([]Post, error) {
	return all[Post](tx, `SELECT `+postColumns+` FROM posts WHERE scope = $1 AND day >= $2 AND NOT stale`, from)
}

// SavePost adds or replaces a post.
func (tx *Tx) SavePost(p Post) error { return tx.exec(savePost, p.fields()...) }

// DeletePost forgets a day's post.
func (tx *Tx) DeletePost(day puzzles.Date) error {
	return tx.exec(`DELETE FROM posts WHERE scope = $1 AND day = $2`, day)
}
