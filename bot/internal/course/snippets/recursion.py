def wins(a):
  def lead(i, j):
    if i == j:
      return a[i]
    left = a[i] - lead(i+1, j)
    right = a[j] - lead(i, j-1)
    return max(left, right)

  return lead(0, len(a)-1) >= 0
