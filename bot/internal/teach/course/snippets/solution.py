class Solution:
  def predictTheWinner(
    self, nums: list[int]
  ) -> bool:
    n = len(nums)
    d = nums[:]
    for i in range(n-1,-1,-1):
      for j in range(i+1, n):
        d[j] = max(
          nums[i] - d[j],
          nums[j] - d[j-1])
    return d[n-1] >= 0
