#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace beetledeck {

/// The manual's pages, from the program's resources.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// By its name in `docs`, such as "bots".
    void showPage(const QString& name);

private:
    void follow(const QUrl& link);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace beetledeck
