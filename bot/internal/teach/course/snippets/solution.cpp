class Solution {
public:
  bool predictTheWinner(
      vector<int>& nums) {
    int n = nums.size();
    vector<int> d = nums;
    for (int i=n-2;i>=0;i--)
      for (int j=i+1;j<n;j++)
        d[j] = max(
          nums[i] - d[j],
          nums[j] - d[j-1]);
    return d[n-1] >= 0;
  }
};
