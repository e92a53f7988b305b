; game: runner
(rate
  (subtract
    (multiply (escape-time) (max (subtract (fire-speed) (escape-time)) (fire-speed)))
    (multiply (subtract (off-centre) (escape-time)) (portal-dx))))
