// Package audit writes the log of what moderators do.
package audit

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// Log records what the caller did as a moderator, and to which member, if any.
//
// The summary is plain text that gives old and new values. It names nobody, and must
// read well alone, since the member may leave the log: "Hid a member from the
// leaderboards". <#ID> and <@&ID> are shown as mentions, up to the first “, which is
// where anything that was typed belongs.
func Log(a *usecase.Action, member store.ID, summary phrase.Phrase) error {
	return a.Tx.AddAction(store.Action{ID: a.ID, Moderator: a.Member, Member: member, Summary: summary.String(), Phrase: summary, At: a.At})
}
