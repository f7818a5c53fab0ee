name: De twee torens
uuid: 7e7988a5-4e3c-4134-81f4-3b2dc97044e0
author: Peter Dawyndt
source: SPOJ PROG0115
license: unknown
validator_flags: case_sensitive
limits:
  memory: 1536
  code: 49 # KiB, the least that allows 50,000 bytes
