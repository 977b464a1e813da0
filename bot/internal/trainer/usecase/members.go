package usecase

import (
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/store"
)

// Introduce brings a record's name up to date, and fills it in if it is new.
func Introduce(m store.Member, p Person) store.Member {
	if m.ID == 0 {
		m = store.Member{ID: p.ID, Predict: ratings.Unrated(), Play: ratings.Unrated(), Duel: ratings.Unrated()}
	}
	if p.Name != "" {
		m.Name = p.Name
	}
	return m
}

// ChangeMember applies fn to anyone's record, the caller's included, and saves it.
func (a *Action) ChangeMember(p Person, fn func(*store.Member) error) error {
	if p.ID == a.Member {
		return fn(&a.Self)
	}
	m, err := a.Tx.Member(p.ID)
	if err != nil {
		return err
	}
	m = Introduce(m, p)
	if err := fn(&m); err != nil {
		return err
	}
	return a.Tx.SaveMember(m)
}

// MemberOf returns anyone's record, which is zero for a stranger to the scope.
func (a *Action) MemberOf(id store.ID) (store.Member, error) {
	if id == a.Member {
		return a.Self, nil
	}
	return a.Tx.Member(id)
}
