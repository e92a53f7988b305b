# Trains on five mazes, chooses the champion on two others, and tests it on two that it has never seen.
extends: default.yaml
game: {level: [courtyard, manor, plaza, old-town, crossroads]}
evaluation:
  validate_on: {level: [tower, rings]}
  test_on: {level: [citadel, gallery]}
