; game: pacman
(rate
  (add
    (add (if-less-or-equal -3.3 (peril) -0.02 (threat-distance)) (multiply -6.59 (pellet-distance)))
    (add
      (add 2.03 (multiply -3.16 (peril)))
      (if-less-or-equal
        (peril)
        (subtract (max (threat-distance) -9.85) (add (reverses) (threat-distance)))
        (max (peril) (energizer-distance))
        (peril)))))
