def predictTheWinner(a):
  n = len(a)
  d = [[0] * n for _ in a]
  for i in reversed(range(n)):
    d[i][i] = a[i]
    for j in range(i+1, n):
      d[i][j] = max(
        a[i] - d[i+1][j],
        a[j] - d[i][j-1])
  return d[0][n-1] >= 0
