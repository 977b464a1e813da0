def predictTheWinner(a):
  lead, sign = 0, 1
  while a:
    if a[0] >= a[-1]:
      lead += sign * a.pop(0)
    else:
      lead += sign * a.pop()
    sign = -sign
  return lead >= 0
