## The game itself, for a kind whose levels a `Referee` runs. A kind extends it for its own touch controls.
class_name ArcadeScreen
extends SteeredScreen


func make_hud() -> Hud:
	return ArcadeHud.new(bundle, shell.play)


func make_task_bar() -> TaskBar:
	return ArcadeTaskBar.new(bundle, shell.play.level)


func star_labels() -> Array[String]:
	var labels: Array[String] = [bundle.text("finished")]
	for feat: Array in Referee.of(shell.play.level).feats():
		labels.append(bundle.text(feat[0], feat[1]))
	return labels
