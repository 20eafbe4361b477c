name: Baby Shark
uuid: 3fffac7e-334d-470e-849f-34fa45bd3540
source: babyshark, after Baekjoon problem 16236
license: permission
rights_owner: The babyshark developers
validation: default
limits:
  memory: 512
