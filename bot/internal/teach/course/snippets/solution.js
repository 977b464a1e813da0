var predictTheWinner =
function(nums) {
  const n = nums.length;
  const d = [...nums];
  for (let i=n-2; i>=0; i--)
    for (let j=i+1; j<n; j++)
      d[j] = Math.max(
        nums[i] - d[j],
        nums[j] - d[j-1]);
  return d[n-1] >= 0;
};
