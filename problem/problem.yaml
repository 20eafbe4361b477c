name: Baby Shark
source: babyshark, after Baekjoon problem 16236
license: permission
rights_owner: The babyshark developers
validation: default
limits:
  memory: 512
