name: The two towers
uuid: 0bcb4937-8bf7-4faf-9ff3-fd1dfaa51ad2
author: Peter Dawyndt
source: SPOJ PROG0115
license: unknown
validator_flags: case_sensitive
limits:
  memory: 1536
  code: 49 # KiB, the least that allows 50,000 bytes
