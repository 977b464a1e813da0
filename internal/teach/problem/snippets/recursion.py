def predictTheWinner(a):
  def lead(i, j):
    if i == j:
      return a[i]
    return max(
      a[i] - lead(i+1, j),
      a[j] - lead(i, j-1))

  n = len(a)
  return lead(0, n-1) >= 0
