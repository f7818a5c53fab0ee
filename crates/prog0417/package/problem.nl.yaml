name: Goudlokjesprincipe
uuid: 112f87bb-acdb-4646-bf0b-7c605d80c5a0
author: Peter Dawyndt
source: SPOJ PROG0417
license: unknown
validator_flags: case_sensitive
limits:
  memory: 1536
  code: 49 # KiB, the least that allows 50,000 bytes
