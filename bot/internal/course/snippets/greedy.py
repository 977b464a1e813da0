def wins(a):
  lead, sign = 0, 1
  while a:
    k = 0 if a[0]>=a[-1] else -1
    lead += sign * a.pop(k)
    sign = -sign
  return lead >= 0
