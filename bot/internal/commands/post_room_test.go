package commands

import (
	"strings"
	"testing"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/internal/say/saytest"
	"predictbot/puzzles"
	"predictbot/store"
)

// crowdedPost returns a post with every part, in which so many members have each result.
func crowdedPost(name string, each int) posts.Post {
	const monday = 22285
	post := posts.Post{
		Post:    store.Post{Day: monday + 7, Role: 7, Week: monday, ServerStreak: 365},
		Winners: boards.Week{Monday: monday, Regulars: 4 * each},
	}
	row := puzzles.Row{14, 27, 11, 30, 23, 18, 25, 12, 29, 16, 21, 13, 28}
	post.Today.Daily, post.Yesterday.Daily = store.Daily{Day: post.Day, Number: 366, Row: row}, store.Daily{Day: post.Day - 1, Row: row}
	for place := range 4 {
		for range each {
			post.Today.Finishers = append(post.Today.Finishers, store.Finisher{Name: name, Points: 30 - 10*place, Right: true, Streak: 7})
			post.Winners.Places = append(post.Winners.Places, store.Standing{Name: name, Score: int64(210 - 10*place), Rank: place + 1})
		}
	}
	post.Yesterday.Finishers = post.Today.Finishers
	return post
}

func TestThePostKeepsToItsLinesInEveryLanguage(t *testing.T) {
	languages := saytest.Real(t)
	for _, code := range languages.Codes() {
		for _, name := range []string{"Al", "Gus the Magnificent", "李明李明李明", "**_"} {
			for _, each := range []int{1, 3, 500} {
				for _, weekly := range []bool{false, true} {
					post := crowdedPost(name, each)
					if !weekly {
						post.Winners = boards.Week{}
					}
					const room = postLines - 3 // beside the title and the footer
					above, below := postTexts(languages.For(code), post, room)
					lines := linesOf(above, lineWidth) + linesOf(below, lineWidth)
					if lines > room || weekly != strings.Contains(below, "⭐") || !weekly && !strings.Contains(above, "10 ") {
						t.Errorf("%s, %d each: %d lines:\n%s\n%s", code, each, lines, above, below)
					}
				}
			}
		}
	}
}

func TestLinesAreCountedAsAPhoneWrapsThem(t *testing.T) {
	for markdown, want := range map[string]int{
		"": 0, "one\ntwo": 2, "**Yesterday:** 6 of 9 predicted right": 1,
		"Players take turns to pick a number from either end. The higher total wins. Player 1 goes first and wins ties.": 3,
		strings.Repeat("李明李明李明, ", 4): 2,
	} {
		if got := linesOf(markdown, lineWidth); got != want {
			t.Errorf("%q: got %d lines, want %d", markdown, got, want)
		}
	}
}
