package trainer

import "predictbot/store"

// TaskRoles brings a server's reward roles up to date.
const TaskRoles store.TaskKind = "roles"

// wakeRoles has the server's reward roles looked at, after a change to who may deserve them.
func (a *action) wakeRoles() error {
	rewards, err := a.tx.Rewards()
	if err != nil || len(rewards) == 0 {
		return err
	}
	return a.tx.SetDue(TaskRoles, 0, a.At)
}
