name: Goldilocks principle
uuid: bcd88199-e98d-4ac2-bde6-bf339f7178cd
author: Peter Dawyndt
source: SPOJ PROG0417
license: unknown
validator_flags: case_sensitive
limits:
  memory: 1536
  code: 49 # KiB, the least that allows 50,000 bytes
