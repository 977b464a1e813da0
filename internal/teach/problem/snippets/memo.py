def predictTheWinner(a):
  n, memo = len(a), {}
  def lead(i, j):
    if i == j:
      return a[i]
    if (i, j) not in memo:
      memo[i, j] = max(
        a[i] - lead(i+1, j),
        a[j] - lead(i, j-1))
    return memo[i, j]

  return lead(0, n-1) >= 0
