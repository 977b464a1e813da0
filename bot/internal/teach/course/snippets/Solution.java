class Solution {
  public
  boolean predictTheWinner(
      int[] nums) {
    int n = nums.length;
    int[] d = nums.clone();
    for (int i=n-2;i>=0;i--)
      for (int j=i+1;j<n;j++)
        d[j] = Math.max(
          nums[i] - d[j],
          nums[j] - d[j-1]);
    return d[n-1] >= 0;
  }
}
