package store

// Owner returns the application that the database belongs to. It is in the scope [Host].
func (tx *Tx) Owner() (ID, error) {
	return one[ID](tx, `SELECT application FROM owners WHERE scope = $1`)
}

// SetOwner gives the database to an application.
func (tx *Tx) SetOwner(application ID) error {
	return tx.exec(upsertSQL("owners", "application"), application)
}
