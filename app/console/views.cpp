#include "app/console/views.h"

#include "games/common/task.h"
#include "widgets/heist/heist_view.h"
#include "widgets/jigsaw/jigsaw_view.h"
#include "widgets/roundup/roundup_view.h"
#include "widgets/shell/blank_view.h"

namespace beetledeck {

GameView* makeView(const Task& task)
{
    const std::map<QString, std::function<GameView*()>> makers = {
        {"roundup", [] { return new roundup::ui::View; }},
        {"jigsaw", [] { return new jigsaw::ui::View; }},
        {"heist", [] { return new heist::ui::View; }},
        {"other", makeBlankView},
    };
    return makers.at(task.id)();
}

Guide guideTo(const Task& task)
{
    const std::map<QString, Guide (*)()> guides = {
        {"roundup", roundup::ui::guide},
        {"jigsaw", jigsaw::ui::guide},
        {"heist", heist::ui::guide},
    };
    return guides.contains(task.id) ? guides.at(task.id)() : Guide();
}

} // namespace beetledeck
