name: built-in
description: >-
  60 model-written cases in five domains. 46 turn on a house rule that the task does not state, and in 14 what was taught
  does not apply. The repositories and the background decisions are model-written too.
background: background.jsonl
