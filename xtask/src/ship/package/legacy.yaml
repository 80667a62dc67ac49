name: Hounded by Indecision
uuid: aadea86c-2cb0-424b-93db-65d58e3b6d1c
author: The Hounded developers
source: After UVALive 7297
# The project is under the MIT licence, for which the format has no value.
license: permission
rights_owner: The Hounded developers
validator_flags: case_sensitive
limits:
  memory: 256
