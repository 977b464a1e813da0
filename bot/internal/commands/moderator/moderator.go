// Package moderator holds the moderators' commands. Their replies are private, except for
// the post that sets homework.
package moderator

import (
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
)

// Commands returns the package's commands. Subcommands of one parent are adjacent.
func Commands() []dispatch.Command {
	return slices.Concat(puzzleCommands(), moderateCommands(), []dispatch.Command{settingsCommand()}, classroom.Commands(), rewardCommands())
}

func puzzleCommands() []dispatch.Command {
	puzzle := screen.Parent{Name: "puzzle", Description: phrase.New("Manage this server's own puzzles"), Needs: chat.ModerateMembers}
	which := screen.PuzzleOption(phrase.New("The puzzle's title"))
	level := screen.LevelOption(phrase.New("How hard the puzzles are"))
	which.Required, level.Required = true, true

	add := puzzle.Subcommand("add", phrase.New("Save a puzzle of your own. Give it a date to make it that day's daily puzzle"), addPuzzle, []chat.Option{
		{Name: "numbers", Type: chat.Text, Description: phrase.New("The row: 2 to 30 numbers, such as 3 9 1 2 7"), Required: true, MaxLength: screen.MaxRow},
		{Name: "title", Type: chat.Text, Description: phrase.New("The puzzle's title, up to 80 characters"), MaxLength: screen.MaxWords},
		screen.DateOption("date", phrase.New("Make it the daily puzzle on this date, such as 2027-03-14"), false),
	})

	list := puzzle.Subcommand("list", phrase.New("See this server's puzzles, and how members did on them"), screen.FirstPage(showPuzzles), nil)
	list.Weight = dispatch.Heavy // it counts every try at each puzzle
	list.Buttons = []dispatch.Button{puzzlesRoute.Handle(showPuzzles).WithWeight(dispatch.Heavy)}

	edit := puzzle.Subcommand("edit", phrase.New("Change a puzzle's title or date, and keep its results"), editPuzzle, []chat.Option{
		which,
		{Name: "title", Type: chat.Text, Description: phrase.New("The new title, up to 80 characters"), MaxLength: screen.MaxWords},
		screen.DateOption("date", phrase.New("Make it the daily puzzle on this date, such as 2027-03-14. Type none to remove the date"), false),
	})
	edit.Complete = screen.CompletePuzzle(true)

	remove := puzzle.Subcommand("remove", phrase.New("Remove a puzzle"), removePuzzle, []chat.Option{which})
	remove.Complete = screen.CompletePuzzle(true)

	generate := puzzle.Subcommand("generate", phrase.New("Let the bot make new puzzles for this server"), generatePuzzles, []chat.Option{
		level,
		{Name: "count", Type: chat.Integer, Description: phrase.New("How many puzzles, from 1 to 100"), Required: true, Min: 1, Max: maxGenerated},
	})
	generate.Weight = dispatch.Heavy

	upload := puzzle.Subcommand("import", phrase.New("Add a whole list of puzzles from a file"), importPuzzles, []chat.Option{
		{Name: "file", Type: chat.Attachment, Description: phrase.New("A CSV or .xlsx file with the columns numbers, title and date"), Required: true},
		{Name: "update", Type: chat.Boolean, Description: phrase.New("Use the file's titles and dates for puzzles that this server already has")},
		{Name: "sheet", Type: chat.Text, Description: phrase.New("The name of the sheet to read, if the file has several"), MaxLength: screen.MaxWords},
	})
	upload.Weight = dispatch.Heavy
	upload.Buttons = []dispatch.Button{undoRoute.Handle(undo).WithWeight(dispatch.Heavy)}

	export := puzzle.Subcommand("export", phrase.New("Download this server's puzzles as a spreadsheet (CSV)"), exportPuzzles, nil)
	export.Weight = dispatch.Heavy

	return []dispatch.Command{add, list, edit, remove, generate, upload, export}
}

func moderateCommands() []dispatch.Command {
	moderate := screen.Parent{Name: "moderate", Description: phrase.New("See how members did, and correct their scores"), Needs: chat.ModerateMembers}
	member := chat.Option{Name: "member", Type: chat.Member, Description: phrase.New("The member"), Required: true}

	streak := moderate.Subcommand("streak", phrase.New("Set a member's daily streak (how many days in a row they have played)"), setStreak, []chat.Option{
		member,
		{Name: "days", Type: chat.Integer, Description: phrase.New("The new length of the streak, in days"), Required: true, Max: 100_000},
	})
	hide := moderate.Subcommand("hide", phrase.New("Hide a member from the leaderboards"), setHidden(true), []chat.Option{member})
	show := moderate.Subcommand("show", phrase.New("Show a hidden member on the leaderboards again"), setHidden(false), []chat.Option{member})

	reset := moderate.Subcommand("reset", phrase.New("Clear a member's points, streaks, ratings and homework marks. Asks you to confirm first"), askReset, []chat.Option{member})
	reset.Buttons = []dispatch.Button{
		confirmResetRoute.Handle(confirmReset),
		cancelResetRoute.Handle(cancelReset),
	}

	excuse := moderate.Subcommand("excuse", phrase.New("Set rest days, such as a holiday, on which nobody loses their streak"), excuseDays, []chat.Option{
		screen.DateOption("from", phrase.New("The first day, such as 2027-03-14"), true),
		screen.DateOption("to", phrase.New("The last day (leave it out for a single day)"), false),
	})

	report := moderate.Subcommand("report", phrase.New("See who played and how they did, with a spreadsheet of their rounds"), startReport, []chat.Option{
		{Name: "period", Type: chat.Text, Description: phrase.New("The time that the report covers (default: this week)"), Choices: screen.Choices(boards.Periods())},
	})
	report.Weight = dispatch.Heavy
	report.Buttons = []dispatch.Button{
		reportPageRoute.Handle(showReport).WithWeight(dispatch.Heavy),
		nextFileRoute.Handle(nextReportFile).WithWeight(dispatch.Heavy),
	}

	log := moderate.Subcommand("log", phrase.New("See what moderators changed in the last 90 days"), screen.FirstPage(showLog), nil)
	log.Buttons = []dispatch.Button{logRoute.Handle(showLog)}

	return []dispatch.Command{streak, hide, show, reset, excuse, report, log}
}

func settingsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "settings", Description: phrase.New("Set up the daily post, time zone and roles"), Needs: chat.ManageServer, Options: []chat.Option{
			{Name: "channel", Type: chat.Channel, Description: phrase.New("The channel for the daily puzzle. Choosing one turns posting on")},
			screen.TimeOption(phrase.New("When to post the daily puzzle, such as 09:00 or 6pm")),
			screen.ZoneOption(phrase.New("This server's time zone, such as Berlin. A new day starts at midnight there")),
			{Name: "role", Type: chat.Role, Description: phrase.New("The role that the daily post pings. Choose @everyone to ping nobody")},
			{Name: "posting", Type: chat.Boolean, Description: phrase.New("Whether to post the daily puzzle")},
			{Name: "private", Type: chat.Boolean, Description: phrase.New("Whether a member's games are shown only to them by default")},
			{Name: "moderators", Type: chat.Role, Description: phrase.New("A role that may use /puzzle, /moderate and /homework. Choose @everyone for none")},
			{Name: "rest", Type: chat.Text, Description: phrase.New("Days of the week that members can miss and keep their streak, such as sat sun, or none"), MaxLength: screen.MaxWords},
			{Name: "language", Type: chat.Text, Description: phrase.New("The language of posts, duels, quizzes and homework"), Choices: languages()},
		}},
		Visibility: dispatch.Private,
		Run:        settings,
		Complete:   screen.CompleteZone,
		Buttons:    settingsButtons(),
	}
}

func languages() (offers []chat.Offer) {
	for _, t := range say.Languages() {
		offers = append(offers, chat.Offer{Value: t.Code, Name: phrase.Verbatim(t.Name)})
	}
	return offers
}

func rewardCommands() []dispatch.Command {
	reward := screen.Parent{Name: "reward", Description: phrase.New("Give roles for winning and for streaks"), Needs: chat.ManageRoles}
	role := chat.Option{Name: "role", Type: chat.Role, Description: phrase.New("The role that is the reward"), Required: true}
	commands := []dispatch.Command{
		reward.Subcommand("add", phrase.New("Give a role to each week's winner, or to members with a long daily streak"), addReward, []chat.Option{
			role,
			{Name: "for", Type: chat.Text, Description: phrase.New("How to earn the role: champion (first place last week) or streak (days played in a row)"), Required: true, Choices: []chat.Offer{
				{Value: "champion", Name: phrase.In("reward", "champion")},
				{Value: "streak", Name: phrase.In("reward", "streak")},
			}},
			{Name: "days", Type: chat.Integer, Description: phrase.New("For a streak: how many days in a row it takes"), Min: 1, Max: 100_000},
		}),
		reward.Subcommand("list", phrase.New("See the rewards, and whether they work"), listRewards, nil),
		reward.Subcommand("remove", phrase.New("Remove a reward, and take its role back"), removeReward, []chat.Option{role}),
	}
	for i := range commands {
		commands[i].Weight = dispatch.Waiting
	}
	return commands
}
