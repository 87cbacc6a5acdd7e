#include "widgets/common/shortcut_override.h"

#include <QKeyEvent>
#include <QWidget>

namespace beetledeck {
namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QWidget* widget, const QKeySequence& key, std::function<void()> act)
        : QObject(widget), m_key(key), m_act(std::move(act))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination()) != m_key)
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            m_act();
        return true;
    }

private:
    QKeySequence m_key;
    std::function<void()> m_act;
};

} // namespace

void claimKey(QWidget* widget, const QKeySequence& key, std::function<void()> act)
{
    widget->installEventFilter(new KeyClaim(widget, key, std::move(act)));
}

} // namespace beetledeck
