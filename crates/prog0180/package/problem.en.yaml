name: Colorful fruits
uuid: 83c5c611-8a3e-472b-81c7-7e09451adc6d
author: Peter Dawyndt
source: SPOJ PROG0180
license: unknown
validation: custom
limits:
  memory: 1536
  code: 49 # KiB, the least that allows 50,000 bytes
