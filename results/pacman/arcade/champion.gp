; game: pacman
(rate
  (subtract
    (if-less-or-equal
      (threat-distance)
      (if-less-or-equal
        (fruit-distance)
        (prey-distance)
        (energizer-distance)
        (divide (energizer-distance) (detour-distance)))
      (subtract (threat-distance) (reverses))
      (if-less-or-equal (prey-distance) (prey-distance) (junction-lead) (reverses)))
    (max
      (subtract (reverses) (prey-distance))
      (min
        (max
          (reverses)
          (min
            (max
              (subtract (reverses) (threat-distance))
              (min (add (prey-distance) (reverses)) (detour-distance)))
            (detour-distance)))
        (detour-distance)))))
