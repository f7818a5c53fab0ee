name: Kleurrijk fruit
uuid: b9b96f8d-b3bf-44bd-b917-1508460f7071
author: Peter Dawyndt
source: SPOJ PROG0180
license: unknown
validation: custom
limits:
  memory: 1536
  code: 49 # KiB, the least that allows 50,000 bytes
