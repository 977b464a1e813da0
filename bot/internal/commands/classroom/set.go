package classroom

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/commands/zones"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/teach/course"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

// dayAndTime splits folded text such as "2027-03-14 17:00", "14 march 2027 at 5pm" or "14/3/2027 as 17h30".
var dayAndTime = regexp.MustCompile(`^(.+?)[ ,t]+(?:(?:at|as|a las?) )?(\d\d?(?:[:h]\d\d|h| ?[ap]\.?m\.?))(?::00)?( ?[ap]\.?m\.?)?$`)

// chosenDue reads the option due. It is zero if that is left out.
func chosenDue(r *dispatch.Request) (due homework.Due, err error) {
	day, given := r.Options["due"]
	if !given {
		return homework.Due{}, nil
	}
	due.Minute = homework.EndOfDay
	if parts := dayAndTime.FindStringSubmatch(text.Fold(day.Text)); parts != nil {
		day.Text = parts[1]
		due.Minute, err = zones.ParseTime(parts[2] + parts[3])
		if err != nil {
			return homework.Due{}, usecase.RefuseWith(err)
		}
	}
	if strings.Contains(day.Text, ":") { // a time that ParseDate would drop, such as one with a zone
		return homework.Due{}, usecase.Refuse("I can't read the time in “%.40s”. Write it like 2027-03-14 17:00, in the server's time zone.", r.Text("due"))
	}
	due.Day, err = puzzles.ParseDate(day.Text, screen.Today(r))
	if err != nil {
		return homework.Due{}, usecase.Unreadable(err)
	}
	return due, nil
}

func addHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	due, err := chosenDue(r)
	if err != nil {
		return chat.Reply{}, err
	}
	lessons, err := course.ParseLessons(r.Text("lessons"))
	if err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	wanted := store.Homework{
		Title: text.Clean(r.Text("title")), Class: chosenClass(r), Channel: r.Channel,
		Lessons: lessons, Random: r.Options["random"].Int, Level: cmp.Or(screen.Level(r), puzzles.Medium),
	}
	wanted.Problem, _ = strconv.Atoi(r.Text("code")) // the dispatcher has checked the choice
	switch {
	case wanted.Title == "":
		return chat.Reply{}, usecase.Refuse("Give the homework a title.")
	case wanted.Random == 0 && screen.Level(r) != "":
		return chat.Reply{}, usecase.Refuse("The level is for random puzzles. Say how many you want with the option random.")
	}
	h, players, err := r.Homework.Set(ctx, r.Caller, homework.Draft{Homework: wanted, Set: text.Clean(r.Text("puzzles")), Due: due})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{
		Message:     post(r.Languages.For(h.Language), h),
		PrivateNote: noteForTeacher(r, h, players),
		Shown: func(ctx context.Context, message store.ID) error {
			return r.Homework.Posted(ctx, r.Caller, h.ID, message)
		},
	}, nil
}

// noteForTeacher says what the post must not: which puzzles were taken. It is nil if there is nothing to say.
func noteForTeacher(r *dispatch.Request, h homework.Homework, players map[int64]int) *chat.Message {
	var taken []string
	for _, item := range h.Items {
		if n, assigned := players[item.Puzzle.ID]; assigned {
			played := r.Count(n, "%d member has played it", "%d members have played it", n)
			taken = append(taken, md.Dotted(screen.ShortName(item.Puzzle.Title, 40), played))
		}
	}
	canPing := h.Class == 0 || r.Options["class"].Role.Mentionable || r.Bot.Allow(chat.MentionEveryone)
	note := md.Paragraphs(
		md.When(len(taken) > 0, md.Lines(r.Say("I took these puzzles. Anyone who has played one has seen its answer."), md.Lines(taken...))),
		md.When(!canPing, r.Say("I can't ping %s, so the class was not notified. Allow anyone to mention that role, and my reminder will reach them.", md.Role(h.Class))),
	)
	if note == "" {
		return nil
	}
	return &chat.Message{Title: r.Say("About your homework"), Text: note}
}

func editHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	due, err := chosenDue(r)
	if err != nil {
		return chat.Reply{}, err
	}
	title, student := text.Clean(r.Text("title")), r.Person("member")
	switch {
	case student.Bot:
		return chat.Reply{}, usecase.Refuse("Bots do no homework. Choose a student.")
	case student.ID != 0 && (due.Day == 0 || title != ""):
		return chat.Reply{}, usecase.Refuse("For one student, only the deadline can change. Give due, and leave out title.")
	case student.ID != 0:
		return extendHomework(ctx, r, student, due)
	case due.Day == 0 && title == "":
		return chat.Reply{}, usecase.Refuse("Say what to change. Give title, due or both.")
	}
	h, err := r.Homework.Edit(ctx, r.Caller, r.Text("homework"), title, due)
	if err != nil {
		return chat.Reply{}, err
	}
	corrected := h.Message != 0 && r.Publisher.Edit(ctx, chat.Place{Channel: h.Channel, Message: h.Message}, post(r.Languages.For(h.Language), h)) == nil
	return r.Show(chat.Message{
		Title: r.Say("Homework changed"),
		Text: md.Lines(
			heading(r.Language, h.Homework),
			r.Say("All marks are kept."),
			md.When(!corrected, r.Say("I could not correct its post, so tell the class about the change.")),
		),
		Colour: chat.Good,
	}), nil
}

func extendHomework(ctx context.Context, r *dispatch.Request, student usecase.Person, due homework.Due) (chat.Reply, error) {
	h, err := r.Homework.Extend(ctx, r.Caller, r.Text("homework"), student, due)
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{
		Title:  r.Say("Deadline changed for one student"),
		Text:   r.Say("%s has until %s for %s. They will see this when they open it.", md.Name(student.Name), md.Absolute(h.DueAt), md.Name(h.Title)),
		Colour: chat.Good,
	}), nil
}
