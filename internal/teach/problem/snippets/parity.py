def predictTheWinner(a):
  if len(a) % 2 == 0:
    return True
  p1 = sum(a[0::2]) # 1st, 3rd
  p2 = sum(a[1::2]) # 2nd, 4th
  return p1 >= p2
