## The game itself, for a kind whose levels a `Referee` runs. A kind extends it for its own touch controls.
class_name ArcadeScreen
extends SteeredScreen


static func stars_of(referee: Referee, texts: Bundle) -> Array[String]:
	var labels: Array[String] = [texts.text("finished")]
	for feat: Array in referee.feats():
		labels.append(texts.text(feat[0], feat[1]))
	return labels


func make_hud() -> Hud:
	return ArcadeHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return ArcadeTaskBar.new(bundle, shell.play.level)


func star_labels() -> Array[String]:
	return stars_of(Referee.of(shell.play.level), bundle)
