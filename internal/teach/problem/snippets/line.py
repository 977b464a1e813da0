def predictTheWinner(a):
  n = len(a)
  d = a[:]
  for i in reversed(range(n)):
    for j in range(i+1, n):
      left = a[i] - d[j]
      right = a[j] - d[j-1]
      d[j] = max(left, right)
  return d[n-1] >= 0
