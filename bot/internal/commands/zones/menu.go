package zones

// Menu returns the zones that a menu offers, from west to east. A menu has room for
// these and one more entry. Buttons hold indexes into the list, so its order is fixed.
func Menu() []string {
	return []string{
		"America/Los_Angeles", "America/Denver", "America/Mexico_City", "America/Chicago", "America/Bogota", "America/New_York",
		"America/Santiago", "America/Argentina/Buenos_Aires", "America/Sao_Paulo", "UTC", "Europe/London", "Europe/Lisbon",
		"Europe/Madrid", "Europe/Berlin", "Africa/Lagos", "Europe/Athens", "Europe/Moscow", "Asia/Dubai",
		"Asia/Kolkata", "Asia/Jakarta", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
	}
}
